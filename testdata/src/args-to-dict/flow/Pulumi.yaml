name: flow
runtime: python
