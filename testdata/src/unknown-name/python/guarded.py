import pulumi_hcloud as hcloud

if hasattr(hcloud, "Zone"):
    hcloud.Zone("shop")
