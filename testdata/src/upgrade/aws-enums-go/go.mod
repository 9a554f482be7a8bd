module example.com/shop

require github.com/pulumi/pulumi-aws/sdk/v6 v6.73.0
