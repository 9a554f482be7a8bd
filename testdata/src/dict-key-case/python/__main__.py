import json

import pulumi_hcloud as hcloud
import pulumi_kubernetes as k8s

hcloud.get_firewall(rules=[{"direction": "in", "sourceIps": []}])
k8s.apiextensions.CustomResource("any", api_version="a/v1", kind="K", spec={"matchLabels": {}})

k8s.apps.v1.Deployment("web", spec={
    "selector": {"matchLabels": {"ownedBy": "platform"}},  # want "match_labels.*safe"
    "template": {"spec": {"containers": [dict(name="web", imagePullPolicy="Always")]}},  # want "safe"
})

rule = {"direction": "in", "protocol": "icmp", "sourceIps": ["::/0"]}  # want "no fix.*also used"
hcloud.Firewall("shared", rules=[rule], name=json.dumps(rule))
