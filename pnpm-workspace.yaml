packages:
  - packages/*
  - apps/*
  - conformance
  - bench
  - acceptance
  - fuzz
  - testing
  - examples/*

allowBuilds:
  cbor-extract: false
  msgpackr-extract: false
  protobufjs: false

updateNotifier: false
