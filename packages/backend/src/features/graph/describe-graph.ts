import type { GraphNode, SkillGraph, SkillState } from '@skillhub/contract';
import {
  cycleThrough,
  dependenciesFirst,
  graphOf,
  nameKey,
  sourceKey,
  type Catalogue,
  type Skill,
} from '@skillhub/core';

/** A skill, or the node that stands for a missing one. */
type Vertex = Skill | GraphNode;

const isSkill = (vertex: Vertex): vertex is Skill => 'manifest' in vertex;

/** Every skill that needs another or is needed. With a `focus`, only that skill, all that it needs and all that need it. */
export function describeGraph(catalogue: Catalogue, stateOf: (skill: Skill) => SkillState, focus?: Skill): SkillGraph {
  const graph = graphOf(catalogue);
  const standIn = missingNodes(catalogue);
  const needs = (vertex: Vertex): Vertex[] =>
    isSkill(vertex) ? graph.dependenciesOf(vertex).map(({ name, skill }) => skill ?? standIn(name, vertex)) : [];

  const roots = focus ? dependenciesFirst([focus], (skill) => graph.dependentsOf(skill)).order : graph.declaring();
  roots.sort((a, b) => (a.name < b.name ? -1 : 1));
  // What the focus's dependents need besides is no part of its graph.
  const wanted = new Set<Vertex>(roots);
  const below = focus ? dependenciesFirst<Vertex>([focus], needs).order : [];
  const rest = dependenciesFirst<Vertex>(roots, (vertex) => needs(vertex).filter((next) => !focus || wanted.has(next)));
  const vertices = [...new Set([...below, ...rest.order])];

  const places = new Map(vertices.map((vertex, place) => [vertex, place]));
  const placesOf = (some: Iterable<Vertex>) => [...some].flatMap((vertex) => places.get(vertex) ?? []);
  const knots = new Set(vertices.filter(isSkill).flatMap((skill) => graph.knotOf(skill) ?? []));
  return {
    nodes: vertices.map((vertex) => {
      if (!isSkill(vertex)) return vertex;
      const { id, name, status } = vertex;
      return { id, name, state: status ? stateOf(vertex) : 'off', needs: placesOf(new Set(needs(vertex))) };
    }),
    cycles: [...knots].map(({ members, path }) => ({
      path: placesOf(focus && members.has(focus) ? cycleThrough(focus, members, graph.needs) : path),
      members: placesOf(members),
    })),
    focus: focus ? below.length - 1 : null,
  };
}

/** One node for each missing name, and for each repository that it could be installed from. */
function missingNodes({ byId }: Catalogue): (name: string, neededBy: Skill) => GraphNode {
  const trash = new Set([...byId.values()].flatMap(({ name, trashed }) => (trashed ? nameKey(name) : [])));
  const nodes = new Map<string, GraphNode>();
  return (name, { origin }) => {
    const { url, branch, pin } = origin;
    const source = url !== null && ['git', 'github'].includes(origin.source) ? { url, branch, pin } : undefined;
    const key = `${source ? sourceKey(origin) : ''}\0${nameKey(name)}`;
    let node = nodes.get(key);
    if (!node)
      nodes.set(
        key,
        (node = { id: null, name, state: 'missing', needs: [], inTrash: trash.has(nameKey(name)), source }),
      );
    return node;
  };
}
