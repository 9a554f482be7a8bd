from typing import Any, Mapping

import pulumi
import pulumi_hcloud as hcloud

config = pulumi.Config()
labels: Mapping[str, Any] = {"role": "web", "shard": 1}

hcloud.Server(
    "web",
    image="debian-13",
    server_type=config.get("serverType") or "cx11",
    datacenter="fsn1-dc14",
    labels=labels,
    public_nets=[hcloud.ServerPublicNetArgs(ipv4_enabled=True, ipv6_enabled=False)],
)
