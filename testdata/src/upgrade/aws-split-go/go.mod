module example.com/shop

require github.com/pulumi/pulumi-aws/sdk/v5 v5.43.0
