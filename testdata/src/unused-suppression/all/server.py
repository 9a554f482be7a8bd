import pulumi_hcloud as hcloud

hcloud.Server("trailing", server_type="cx11", image="debian-10")  # pulumi-migrate: ignore[retired-server-type, retired-image]
# pulumi-migrate: ignore[retired-server-type]
# It cannot be resized before the audit.
hcloud.Server("above", server_type="cx11")
hcloud.Server("misspelt", server_type="cx23")  # pulumi-migrate: ignore[retired-servertype] want "not a rule.*retired-server-type"
hcloud.Network("text", ip_range="# pulumi-migrate: ignore[args-to-dict]")
