- provider: azure-native
  major: 2
  source: pulumi/registry, azure-native's guides/from-v1-to-v2, without its table of API versions
  listed: [aadiam/getazureADMetric, aadiam/getprivateLinkForAzureAd, databricks/getvNetPeering, extendedlocation/getcustomLocation,
           hybridcontainerservice/getagentPool, hybridcontainerservice/getstorageSpaceRetrieve, hybridcontainerservice/getvirtualNetworkRetrieve,
           insights/getguestDiagnosticsSetting, m365securityandcompliance/getprivateLinkServicesForEDMUpload,
           m365securityandcompliance/getprivateLinkServicesForM365ComplianceCenter,
           m365securityandcompliance/getprivateLinkServicesForM365SecurityCenter, m365securityandcompliance/getprivateLinkServicesForMIPPolicySync,
           m365securityandcompliance/getprivateLinkServicesForO365ManagementActivityAPI,
           m365securityandcompliance/getprivateLinkServicesForSCCPowershell, securityandcompliance/getprivateLinkServicesForEDMUpload,
           securityandcompliance/getprivateLinkServicesForM365ComplianceCenter, securityandcompliance/getprivateLinkServicesForM365SecurityCenter,
           securityandcompliance/getprivateLinkServicesForMIPPolicySync, securityandcompliance/getprivateLinkServicesForO365ManagementActivityAPI,
           securityandcompliance/getprivateLinkServicesForSCCPowershell, synapse/getkustoPool,
           workloads/getmonitor,
           batchai/Workspace, devops/Pipeline, iotspaces/IoTSpace, notebooks/NotebookProxy]
  unseen:
    - change: resources move to newer API versions, which the preview may show as updates or replacements
      why: Azure decides what each API version returns and fills in, and that is compared with the stack's state
    - change: the modules of deprecated API versions are gone, so check each import that has a date
      why: the catalogs leave dated modules out, and the guide does not say which of them remain
  rows:
    # A database, a firewall rule and a setting take the same inputs in both services, so nothing else would stop them.
    - {of: [dbformysql/Server, dbformysql/Configuration, dbformysql/Database, dbformysql/FirewallRule,
            dbformysql/getServer, dbformysql/getConfiguration, dbformysql/getDatabase, dbformysql/getFirewallRule,
            dbforpostgresql/Server, dbforpostgresql/Configuration, dbforpostgresql/Database, dbforpostgresql/FirewallRule,
            dbforpostgresql/getServer, dbforpostgresql/getConfiguration, dbforpostgresql/getDatabase, dbforpostgresql/getFirewallRule],
       changes: &anotherService "this name no longer stands for Single Server but for another service, so a deployed resource is replaced",
       note: &singleServer "In azure-native 2, use Single Server's types from the module v20171201. In azure-native 3, use the types whose names start with SingleServer, and add an alias."}
    - {of: [dbformysql/PrivateEndpointConnection, dbformysql/getPrivateEndpointConnection,
            dbforpostgresql/PrivateEndpointConnection, dbforpostgresql/getPrivateEndpointConnection], changes: *anotherService,
       note: "To stay on Single Server, use the type of the API version that it was deployed with."}
    - {of: [dbformysql/ServerAdministrator, dbformysql/VirtualNetworkRule, dbforpostgresql/ServerAdministrator,
            dbforpostgresql/ServerSecurityAlertPolicy, dbforpostgresql/VirtualNetworkRule], note: *singleServer}
    - {of: [app/ManagedServiceIdentity, appconfiguration/ResourceIdentity, automation/Identity, batch/BatchAccountIdentity, batch/BatchPoolIdentity,
            cognitiveservices/Identity, compute/VirtualMachineIdentity, compute/VirtualMachineScaleSetIdentity,
            containerinstance/ContainerGroupIdentity, containerservice/ManagedClusterIdentity, dashboard/ManagedServiceIdentity,
            databox/ResourceIdentity, devcenter/ManagedServiceIdentity, deviceupdate/ManagedServiceIdentity, documentdb/ManagedServiceIdentity,
            healthcareapis/ServiceManagedIdentityIdentity, kusto/Identity, logic/ManagedServiceIdentity, machinelearningservices/Identity,
            mobilenetwork/ManagedServiceIdentity, network/ManagedServiceIdentity, operationalinsights/Identity, recoveryservices/IdentityData,
            resources/Identity, resources/ManagedServiceIdentity, servicefabric/ManagedIdentity, solutions/Identity, sql/ResourceIdentity,
            storage/Identity, videoanalyzer/VideoAnalyzerIdentity, videoindexer/ManagedServiceIdentity, virtualmachineimages/ImageTemplateIdentity,
            web/ManagedServiceIdentity, webpubsub/ManagedIdentity, workloads/UserAssignedServiceIdentity],
       name: userAssignedIdentities, note: "Give a list of the identities' IDs, which were the keys of the map.",
       doubt: "the state has the map, and the new provider may not take it for the same identities",
       code: {Python: "<core.Output>.from_input(<it>).apply(list)"}}
