module example.com/shop

require github.com/pulumi/pulumi-hcloud/sdk v1.20.1
