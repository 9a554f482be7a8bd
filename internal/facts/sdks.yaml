# The first release of each Python SDK with ...ArgsDict classes, found by bisecting published wheels.
args_dict_from:
  aws: 6.42.0
  awsx: 2.16.1
  azure: 5.83.0
  azure-native: 2.49.0
  cloudflare: 5.40.2
  command: 1.0.2
  digitalocean: 4.33.1
  docker: 4.5.7
  docker-build: 0.0.7
  eks: 3.0.0
  gcp: 7.30.0
  github: 6.3.2
  hcloud: 1.20.5
  kubernetes: 4.14.0
  spotinst: 3.97.1
  tls: 5.0.9
