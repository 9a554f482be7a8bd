import pulumi_hcloud as hcloud

hcloud.Server("future", server_type="cx23", colour="red")
