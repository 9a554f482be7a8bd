config:
  shop:runtime: nodejs24.x
  shop:database:
    engine: postgres
    version: "10.11" # want "error: RDS postgres"
  shop:kubernetes: "1.33"
  shop:plan: AKSLongTermSupport
