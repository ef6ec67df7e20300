packages:
  - packages/*
  - apps/*
  - conformance
  - bench
  - fuzz
  - examples/*

allowBuilds:
  cbor-extract: false
  msgpackr-extract: false
  protobufjs: false

updateNotifier: false
