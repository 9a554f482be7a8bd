module example.com/shop

require github.com/pulumi/pulumi-azuread/sdk/v5 v5.53.7
