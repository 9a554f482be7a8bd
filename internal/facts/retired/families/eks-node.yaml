subject: EKS node image {value} ({name})
existing: Nodes that exist keep running, without patches.
change: Another image replaces the nodes.
image: true
