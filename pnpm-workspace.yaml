packages:
  - packages/*
  - apps/*
  - conformance
  - bench

allowBuilds:
  cbor-extract: false
  msgpackr-extract: false
  protobufjs: false

updateNotifier: false
