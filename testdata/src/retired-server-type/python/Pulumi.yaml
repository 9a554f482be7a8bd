name: shop
runtime: python
config:
  cacheType:
    default: cx21 # want "update"
