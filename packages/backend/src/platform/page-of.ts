export function pageOf<Item>(items: readonly Item[], { page = 1, size = 20 }: { page?: number; size?: number }) {
  return { list: items.slice((page - 1) * size, page * size), pagination: { page, size, total: items.length } };
}
