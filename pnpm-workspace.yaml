packages:
  - packages/*

saveExact: true

overrides:
  # Midway pins an older release; one copy keeps the types and the protocol in step.
  socket.io: 4.8.4

onlyBuiltDependencies: []
