- provider: aws
  major: 6
  source: pulumi/registry, aws's guides/6-0-migration.md; terraform-provider-aws, version-5-upgrade; the properties' own deprecation notices in 5
  # The guides' deprecations break nothing, and `check` reports them.
  listed: [
    applicationloadbalancing/LoadBalancer, elasticloadbalancing/LoadBalancer, elasticloadbalancingv2/LoadBalancer,
    ec2/TransitGatewayPeeringAttachmentAccepter, iam/getOpenidConnectProvider,
    wafv2/RuleGroupRuleStatementAndStatementStatement, wafv2/WebAclRuleStatementAndStatementStatement,
    macie/MemberAccountAssociation, macie/S3BucketAssociation, rds/SecurityGroup, elasticache/SecurityGroup, redshift/SecurityGroup,
    rds/Instance.securityGroupNames, rds/getInstance.dbSecurityGroups, elasticache/Cluster.securityGroupNames, elasticache/getCluster.securityGroupNames,
    redshift/Cluster.clusterSecurityGroups, redshift/getCluster.clusterSecurityGroups,
    ec2/LaunchConfiguration.vpcClassicLinkId, ec2/LaunchConfiguration.vpcClassicLinkSecurityGroups,
    ec2/getLaunchConfiguration.vpcClassicLinkId, ec2/getLaunchConfiguration.vpcClassicLinkSecurityGroups,
    ec2/VpcPeeringConnectionRequester.allowClassicLinkToRemoteVpc, ec2/VpcPeeringConnectionRequester.allowVpcToRemoteClassicLink,
    ec2/VpcPeeringConnectionAccepterAccepter.allowClassicLinkToRemoteVpc, ec2/VpcPeeringConnectionAccepterAccepter.allowVpcToRemoteClassicLink,
    ec2/VpcPeeringConnectionAccepterRequester.allowClassicLinkToRemoteVpc, ec2/VpcPeeringConnectionAccepterRequester.allowVpcToRemoteClassicLink,
    ec2/PeeringConnectionOptionsAccepter.allowClassicLinkToRemoteVpc, ec2/PeeringConnectionOptionsAccepter.allowVpcToRemoteClassicLink,
    ec2/PeeringConnectionOptionsRequester.allowClassicLinkToRemoteVpc, ec2/PeeringConnectionOptionsRequester.allowVpcToRemoteClassicLink,
    acmpca/CertificateAuthority.status, apigateway/RestApi.minimumCompressionSize, apigateway/getRestApi.minimumCompressionSize,
    connect/HoursOfOperation.hoursOfOperationArn, connect/getHoursOfOperation.hoursOfOperationArn,
    connect/Queue.quickConnectIdsAssociateds, connect/RoutingProfile.queueConfigsAssociateds, costexplorer/AnomalySubscription.threshold,
    dms/EndpointS3Settings.ignoreHeadersRow, ec2clientvpn/Endpoint.status, ec2clientvpn/NetworkAssociation.securityGroups, ec2clientvpn/NetworkAssociation.status,
    lightsail/Instance.ipv6Address, secretsmanager/Secret.rotationEnabled,
    secretsmanager/getSecret.rotationEnabled, secretsmanager/getSecret.rotationLambdaArn, secretsmanager/getSecret.rotationRules,
    wafv2/WebAclRuleStatementManagedRuleGroupStatement.excludedRules, wafv2/WebAclRuleStatementRuleGroupReferenceStatement.excludedRules,
    wafv2/WebAclLoggingConfigurationRedactedField.allQueryArguments, wafv2/WebAclLoggingConfigurationRedactedField.body,
    wafv2/WebAclLoggingConfigurationRedactedField.singleQueryArgument]
  unseen:
    - {of: [rds/Cluster, docdb/Cluster, neptune/Cluster], change: a change of snapshotIdentifier now replaces the cluster,
       why: only the state says whether the value differs from the deployed one}
    - {of: [servicecatalog/Product], change: a change of provisioningArtifactParameters now replaces the product,
       why: only the state says whether the value differs from the deployed one}
    - {of: [ec2/Eip, ec2/EipAssociation, ec2/SecurityGroup, ec2/SecurityGroupRule], change: addresses and security groups of EC2-Classic are no longer managed,
       why: "the same code gives a resource in the default VPC, and only the account knows which it was"}
    - {of: [ec2/LaunchTemplate], change: a new launch template leaves the metadataOptions that it does not set to AWS,
       why: "a deployed template keeps its values, and what a new one gets depends on the account and the image"}
    - {of: [s3/BucketObjectv2, s3/ObjectCopy], change: a new object with no acl is no longer sent the ACL private,
       why: "a deployed object keeps its value, and S3 makes a new one private by itself"}
    - {of: [iam/getPolicyDocument], change: a policy document's json leaves out an empty Sid,
       why: "the policy means the same, and only the state says whether its text is compared"}
  modules:
    applicationloadbalancing: [alb]
    elasticloadbalancing: [elb]
    elasticloadbalancingv2: [lb]
  constants:
    - {name: sdk, note: "Import the @aws-sdk/client-* package that you need."}
  reshapes: {preview: update, source: "pulumi-terraform-bridge, pulls 1296 and 2912: it reads a list of one and a single value in old state alike"}
  rows:
    - {of: [getAmi], move: ec2/getAmi}
    - {of: [getAmiIds], move: ec2/getAmiIds}
    - {of: [getAutoscalingGroups], move: autoscaling/getAmiIds}
    - {of: [getCanonicalUserId], move: s3/getCanonicalUserId}
    - {of: [getElasticIp], move: ec2/getElasticIp}
    - {of: [getPrefixList], move: ec2/getPrefixList}
    - {of: [cloudtrail/getFunction], move: cloudfront/getFunction}
    - {of: [ec2/getSubnetIds], move: ec2/getSubnets, note: &subnetsNote "Use aws.ec2.getSubnets, with a filter on vpc-id.",
       doubt: &subnetOrder "the subnets may come in another order, which replaces a resource that takes one by its position"}
    - {of: [ec2/getSubnetIds], name: id, into: ["*"], changes: "id is the region, and no longer the VPC's ID", note: "Use the VPC's ID that the function was given."}
    - of: [ec2/getSubnetIds]
      name: vpcId
      move: filters
      note: *subnetsNote
      doubt: *subnetOrder
      code:
        Python: '[{"name": "vpc-id", "values": [<it>]}]'
        TypeScript: '[{ name: "vpc-id", values: [<it>] }]'
        Go: '[]<sdk.GetSubnetsFilter>{{Name: "vpc-id", Values: []string{<it>}}}'
    - {of: [autoscaling/Attachment], name: albTargetGroupArn, move: lbTargetGroupArn,
       doubt: "the new input replaces the attachment, and deleting the old one detaches the target group"}
    - {of: &replicationGroupTypes [elasticache/ReplicationGroup, elasticache/getReplicationGroup], name: replicationGroupDescription, move: description, preview: update,
       source: "terraform-provider-aws internal/service/elasticache/replication_group.go: description is not ForceNew (6.x file), and a 4.x Read stores it"}
    - {of: *replicationGroupTypes, name: numberCacheClusters, move: numCacheClusters, preview: update,
       source: "terraform-provider-aws internal/service/elasticache/replication_group.go: num_cache_clusters is not ForceNew (6.x file), and a 4.x Read stores it"}
    - {of: [elasticache/ReplicationGroup], name: availabilityZones, move: preferredCacheClusterAzs, preview: update,
       source: "terraform-provider-aws internal/service/elasticache/replication_group.go: preferred_cache_cluster_azs is not ForceNew (6.x file)"}
    - {of: [Provider], name: s3ForcePathStyle, move: s3UsePathStyle, preview: update,
       source: &providerInput "pulumi-terraform-bridge 3.133 pkg/tfbridge/provider.go: a provider input replaces resources only if marked ForcesProviderReplace"}
    - {of: [Provider], name: sharedCredentialsFile, move: sharedCredentialsFiles, preview: update, source: *providerInput}
    - {of: [iot/TopicRule], name: kinesis, move: kineses, preview: update,
       source: "terraform-provider-aws internal/service/iot/topic_rule.go (5.x): kinesis is not ForceNew"}
    - {of: [organizations/getOrganizationalUnits], name: childrens, move: children}
    - {of: [msk/ClusterBrokerNodeGroupInfo], name: ebsVolumeSize, move: storageInfo.ebsStorageInfo.volumeSize, preview: update,
       source: "terraform-provider-aws internal/service/kafka/cluster.go (5.x): Update handles a change of storage_info with UpdateBrokerStorage"}
    - {of: &firehoseDeliveryStreamExtendedS3ConfigurationTypes [kinesis/FirehoseDeliveryStreamExtendedS3Configuration,
            kinesis/FirehoseDeliveryStreamExtendedS3ConfigurationS3BackupConfiguration,
            kinesis/FirehoseDeliveryStreamRedshiftConfigurationS3BackupConfiguration], name: bufferSize, move: bufferingSize, preview: update,
       source: &bufferSizeSource "terraform-provider-aws internal/service/firehose/delivery_stream.go (5.x excerpts): buffering_size and buffering_interval are not ForceNew"}
    - {of: *firehoseDeliveryStreamExtendedS3ConfigurationTypes, name: bufferInterval, move: bufferingInterval, preview: update, source: *bufferSizeSource}
    - {of: [rds/Cluster, rds/ClusterInstance], name: engine,
       note: "Set it to the cluster's engine, such as aurora-mysql. The old default, aurora, is refused."}
    - {of: [Provider], name: skipGetEc2Platforms, drop: ["*"], preview: update, source: *providerInput}
    - {of: [ec2/Vpc, ec2/DefaultVpc], name: enableClassiclink, drop: ["false"], preview: update,
       source: &goneKeyIsLeftOut "pulumi-terraform-bridge 3.133 pkg/tfshim/sdk-v2/cty.go: an old key that the new schema lacks is left out before the diff"}
    - {of: [ec2/Vpc, ec2/DefaultVpc], name: enableClassiclinkDnsSupport, drop: ["false"], preview: update, source: *goneKeyIsLeftOut}
    - {of: [kinesis/FirehoseDeliveryStream], name: s3Configuration, note: "Move it into the destination's own configuration."}
    - {of: [ec2/Route, ec2/RouteTableRoute], name: instanceId, move: networkInterfaceId, read: {ec2/Instance.id: primaryNetworkInterfaceId},
       note: "Use networkInterfaceId, with the instance's primary interface."}
    - {of: [ecs/Cluster], name: capacityProviders, note: &capacityProvidersNote "Declare an aws.ecs.ClusterCapacityProviders.",
       split: &capacityProviders {to: ecs/ClusterCapacityProviders, links: {clusterName: name},
         doubt: &overwrites "the new resource overwrites the live setting, including any change made outside Pulumi"}}
    - {of: [ecs/Cluster], name: defaultCapacityProviderStrategies, note: *capacityProvidersNote, split: *capacityProviders}
    - {of: [secretsmanager/Secret], name: rotationLambdaArn, note: &rotationLambdaArnNote "Declare an aws.secretsmanager.SecretRotation."}
    - {of: [secretsmanager/Secret], name: rotationRules, note: *rotationLambdaArnNote}
    - {of: [ProviderAssumeRole], name: durationSeconds, note: "Use duration, with a string such as 1h."}
    - {of: [autoscaling/Group], name: tagsCollection, note: "Use tags, with a key, a value and propagateAtLaunch in each."}
    - {of: [budgets/Budget], name: costFilterLegacy, note: "Use costFilters, with a name and values in each."}
    - {of: [elasticache/ReplicationGroup], name: clusterMode, note: "Set numNodeGroups and replicasPerNodeGroup on the group itself."}
    - {of: [networkmanager/CoreNetwork], name: policyDocument, note: "Declare an aws.networkmanager.CoreNetworkPolicyAttachment.",
       split: {to: networkmanager/CoreNetworkPolicyAttachment, links: {coreNetworkId: id}, doubt: *overwrites}}
    - {of: [cloudwatch/EventTargetEcsTarget], name: propagateTags, add: {propagateTags: TASK_DEFINITION}, default: unset, preview: same,
       source: "terraform-provider-aws internal/service/events/target.go: the old default TASK_DEFINITION is in the state, is valid in 5.x, and is not ForceNew"}
    - {of: [opensearch/Domain], name: engineVersion, add: {engineVersion: OpenSearch_1.1}, default: the newest version,
       doubt: "a deployed domain keeps its version anyway, and it may have been upgraded outside Pulumi",
       note: "Set it to the version that the domain runs."}
    - {of: [rds/Cluster, rds/ClusterInstance], name: engine, if: {engine: is aurora},
       refused: the engine aurora is refused, note: "Set it to the engine that the cluster runs now, such as aurora-mysql."}
    - {of: [kinesis/FirehoseDeliveryStream], name: destination, if: {destination: is s3},
       refused: the destination s3 is refused, note: "Use extended_s3 with extendedS3Configuration, and check in the preview whether the stream is replaced."}
    - {of: [iam/getPolicyDocument], name: sourceJson, if: {sourceJson: set, /sourceJson: none ()},
       refused: sourceJson is refused, note: "Put the document in sourcePolicyDocuments."}
    - {of: [iam/getPolicyDocument], name: overrideJson, if: {overrideJson: set, /overrideJson: none ()},
       refused: overrideJson is refused, note: "Put the document in overridePolicyDocuments."}
    - {of: [rds/Instance], name: id, instead: identifier,
       into: ['aws:rds/Instance\.replicateSourceDb', 'aws:rds/InstanceRestoreToPointInTime\.sourceDbInstanceIdentifier',
              'aws:rds/(ProxyTarget|RoleAssociation|Snapshot|getInstance|getSnapshot)\.dbInstanceIdentifier', 'aws:rds/EventSubscription\.sourceIds',
              'aws:cloudwatch/MetricAlarm(MetricQueryMetric)?\.dimensions', "*"],
       changes: "id is the resource ID (db-...), and no longer the identifier", note: "Read identifier, which has the value that id used to have.", preview: same,
       source: "terraform-provider-aws internal/service/rds: a 4.x Read finds the instance by its id and stores that as identifier; instance_migrate.go sets id to resource_id"}
    - {of: [rds/getClusterSnapshot], name: id, into: &restoredCluster ['aws:(rds|docdb|neptune)/Cluster\.snapshotIdentifier'],
       changes: &newSnapshot "the cluster that is restored from this snapshot is replaced whenever the lookup finds another",
       note: &keepTheCluster "Add snapshotIdentifier to the cluster's ignoreChanges, or write the snapshot's name out."}
    - {of: [rds/getClusterSnapshot], name: dbClusterSnapshotArn, into: *restoredCluster, changes: *newSnapshot, note: *keepTheCluster}
    - {of: [rds/getClusterSnapshot], name: dbClusterSnapshotIdentifier, into: *restoredCluster, changes: *newSnapshot, note: *keepTheCluster}
