import pulumi
import pulumi_hcloud as hcloud

GONE = "ubuntu-20.04"  # want "error.*unavailable since 2025-08-01.*replaces the server"
hcloud.Server("gone", server_type="cx23", image=GONE)
hcloud.Server("going", server_type="cx23", image="fedora-43")  # want "warning.*2027-02-12"
hcloud.Server("current", server_type="cx23", image="debian-13", labels={"was": "debian-10"})
pinned = pulumi.ResourceOptions(ignore_changes=["image"])
hcloud.Server("ignored", server_type="cx23", image="debian-10", opts=pinned)
