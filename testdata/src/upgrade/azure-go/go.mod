module example.com/shop

require (
	github.com/pulumi/pulumi-azure-native-sdk/cache/v2 v2.89.3
	github.com/pulumi/pulumi-azure-native-sdk/resources/v2 v2.89.3
)
