name: spot
runtime: python
