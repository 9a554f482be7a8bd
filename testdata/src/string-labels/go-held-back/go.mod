module example.com/old

require (
	github.com/pulumi/pulumi-hcloud/sdk v1.19.2
	github.com/pulumi/pulumi-random/sdk/v4 v4.8.2
)
