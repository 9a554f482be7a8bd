module example.com/shop

require github.com/pulumi/pulumi-cloudflare/sdk/v5 v5.49.1
