config:
  shop:cluster:
    nodeType: "cx21" # want "update"
  shop:unread: cx31 # want "unsafe.*not be traced"
