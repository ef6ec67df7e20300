packages:
  - packages/*
  - apps/*
  - conformance
  - bench
  - examples/*

allowBuilds:
  cbor-extract: false
  msgpackr-extract: false
  protobufjs: false

updateNotifier: false
