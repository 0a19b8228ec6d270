packages:
  - packages/*

saveExact: true

overrides:
  # Midway pins an older release; one copy keeps the types and the protocol in step.
  socket.io: 4.8.4

onlyBuiltDependencies: []

# just-bash's native add-ons, for tar's xz and zstd. The bundle could not carry them.
ignoredOptionalDependencies:
  - '@mongodb-js/zstd'
  - node-liblzma
