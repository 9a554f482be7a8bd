# What replaces a deprecated resource, function, input or output. A row also marks the thing as
# deprecated, whatever the catalog says, from the day `announced`; from `gone` it is an error.
#
#   of      the types that the row is about
#   input   a path of wire names; or output, one name; with neither, the row is about the type
#   when    the one value of the input that is deprecated
#   use     the successor
#   declare the separate resource that takes a property's place
#   values  what each value becomes; left out if values stay as they are
#   sdk     the first SDK with the successor
#   safety  that of the fix; left out if there is none

- of: [hcloud:Server]
  input: datacenter
  use: location
  values: {"*": location}
  announced: 2025-12-16
  gone: 2026-07-01
  safety: safe
  source: Hetzner's changelog; a preview of the swap on hcloud 1.20.0 shows no diff
- of: [hcloud:PrimaryIp]
  input: datacenter
  use: location
  values: {"*": location}
  announced: 2025-12-16
  gone: 2026-07-01
  sdk: 1.30.0
  safety: unsafe
  effect: old state holds no location, so the IP may be replaced
  source: terraform-provider-hcloud's changelog; the swap was not tried
- of: [hcloud:Server, hcloud:PrimaryIp, hcloud:getServer, hcloud:getPrimaryIp]
  output: datacenter
  use: location
  announced: 2025-12-16
  gone: 2026-07-01
  source: Hetzner's changelog
- of: [hcloud:getDatacenter]
  use: getLocation
  announced: 2026-06-02
  gone: 2026-10-01
  source: Hetzner's changelog
- of: [hcloud:getDatacenters]
  use: getLocations
  announced: 2026-06-02
  gone: 2026-10-01
  source: Hetzner's changelog
- of: [hcloud:NetworkSubnet]
  input: type
  when: server
  values: {server: cloud}
  announced: 2026-10-15
  gone: 2027-04-15
  safety: unsafe
  effect: a new type replaces the subnet
  source: Hetzner's changelog
- of: [hcloud:getServerType]
  output: includedTraffic
  note: It reads 0 since 2024-08-05.
  source: terraform-provider-hcloud's changelog

- of:
    - aws:s3/BucketV2
    - aws:s3/BucketAccelerateConfigurationV2
    - aws:s3/BucketAclV2
    - aws:s3/BucketCorsConfigurationV2
    - aws:s3/BucketLifecycleConfigurationV2
    - aws:s3/BucketLoggingV2
    - aws:s3/BucketObjectLockConfigurationV2
    - aws:s3/BucketRequestPaymentConfigurationV2
    - aws:s3/BucketServerSideEncryptionConfigurationV2
    - aws:s3/BucketVersioningV2
    - aws:s3/BucketWebsiteConfigurationV2
  use: s3/*
  sdk: 7.0.0
  safety: update
  effect: The resource's recorded type changes; aws 7's guide expects no diff.
  next: pulumi up --refresh --run-program
  source: pulumi-aws, docs/version-7-upgrade.md

# The deprecations that pulumi/examples hits most.
- of: [aws:getRegion]
  output: name
  use: region
  sdk: 7.0.0
  safety: safe
  source: pulumi-aws, docs/version-7-upgrade.md
- of: [azure:storage/Container, azure:storage/Queue]
  input: storageAccountName
  use: storageAccountId
  note: It takes the account's ID, not its name.
  source: the SDK's own notice
- of: [azure:storage/Blob]
  input: storageAccountName
  use: storageContainerId
  note: The container's ID stands for both names.
  source: the SDK's own notice
- of: [azure:storage/Blob]
  input: storageContainerName
  use: storageContainerId
  note: The container's ID stands for both names.
  source: the SDK's own notice
- of: [azure:eventhub/EventHub]
  input: namespaceName
  use: namespaceId
  note: The namespace's ID stands for its name and its resource group.
  source: the SDK's own notice
- of: [azure:eventhub/EventHub]
  input: resourceGroupName
  use: namespaceId
  note: The namespace's ID stands for its name and its resource group.
  source: the SDK's own notice
- of: [random:RandomString, random:RandomPassword]
  input: number
  use: numeric
  sdk: 4.8.2
  safety: unsafe
  effect: a changed input may generate a new value
  source: the SDK's own notice; the swap was not tried
- of: [aws:ec2/Instance]
  input: securityGroups
  use: vpcSecurityGroupIds
  note: It takes the groups' IDs, and a change to it does not replace the instance.
  source: the SDK's own notice
- of: [eks:NodeGroup]
  use: NodeGroupV2
  note: The new group replaces the old one's nodes.
  source: the SDK's own notice
- of: [cloudflare:Record]
  use: DnsRecord
  sdk: 6.0.0
  safety: unsafe
  effect: the new type aliases the old one, but nothing proves that the record is not replaced
  source: the SDK's own notice

# A bucket's inline settings. Each has become a resource.
- &inline
  of: [aws:s3/Bucket]
  input: accelerationStatus
  declare: s3/BucketAccelerateConfiguration
  note: Remove the inline setting in the same change, since the bucket manages it for as long as it is set.
  source: the SDK's own notices, and its page on s3.Bucket
- {<<: *inline, input: acl, declare: s3/BucketAcl}
- {<<: *inline, input: corsRules, declare: s3/BucketCorsConfiguration}
- {<<: *inline, input: grants, declare: s3/BucketAcl}
- {<<: *inline, input: lifecycleRules, declare: s3/BucketLifecycleConfiguration}
- {<<: *inline, input: logging, declare: s3/BucketLogging}
- {<<: *inline, input: objectLockConfiguration, declare: s3/BucketObjectLockConfiguration}
- {<<: *inline, input: policy, declare: s3/BucketPolicy}
- {<<: *inline, input: replicationConfiguration, declare: s3/BucketReplicationConfig}
- {<<: *inline, input: requestPayer, declare: s3/BucketRequestPaymentConfiguration}
- {<<: *inline, input: serverSideEncryptionConfiguration, declare: s3/BucketServerSideEncryptionConfiguration}
- {<<: *inline, input: versioning, declare: s3/BucketVersioning}
- {<<: *inline, input: website, declare: s3/BucketWebsiteConfiguration}
- {of: [aws:s3/Bucket], output: websiteDomain, declare: s3/BucketWebsiteConfiguration, source: the SDK's own notice}
- {of: [aws:s3/Bucket], output: websiteEndpoint, declare: s3/BucketWebsiteConfiguration, source: the SDK's own notice}
