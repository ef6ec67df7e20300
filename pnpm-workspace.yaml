packages:
  - packages/*
  - apps/*
  - conformance
  - bench
  - acceptance
  - fuzz
  - examples/*

allowBuilds:
  cbor-extract: false
  msgpackr-extract: false
  protobufjs: false

updateNotifier: false
