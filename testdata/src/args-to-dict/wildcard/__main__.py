import pulumi_kubernetes as k8s
from pulumi_kubernetes.meta.v1 import *

v1 = k8s.core.v1

v1.Service(
    'web',
    metadata=ObjectMetaArgs(name='web'),  # want "safe"
    spec=v1.ServiceSpecArgs(ports=[v1.ServicePortArgs(port=p, target_port=p) for p in (80, 443)]),  # want "safe"
)
