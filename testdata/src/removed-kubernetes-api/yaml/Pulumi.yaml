name: cluster
runtime: yaml
resources:
  reader:
    type: kubernetes:rbac.authorization.k8s.io/v1beta1:Role # want "update"
    properties:
      apiVersion: rbac.authorization.k8s.io/v1beta1
