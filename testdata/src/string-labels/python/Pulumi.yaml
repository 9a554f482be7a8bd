name: labels
runtime: python
