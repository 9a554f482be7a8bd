config:
  shop:size: cx41 # want "update"
