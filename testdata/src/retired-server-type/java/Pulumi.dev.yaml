config:
  shop:size: cx51 # want "update"
