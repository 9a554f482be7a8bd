import pulumi_hcloud as hcloud

hcloud.Server("mock", server_type="cx11")
