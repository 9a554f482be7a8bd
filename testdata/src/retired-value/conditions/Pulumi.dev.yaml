config:
  shop:runtime: nodejs24.x
  shop:database:
    engine: mariadb
    version: "10.11"
  shop:kubernetes: "1.33" # want "error: AKS version 1.33"
