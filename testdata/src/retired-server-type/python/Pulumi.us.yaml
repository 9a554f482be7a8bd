config:
  shop:webType: cpx21
  shop:location: ash
