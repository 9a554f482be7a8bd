config:
  demo:serverType: cx21
