import pulumi_azure_native as azure
from pulumi_azure_native import documentdb, network

documentdb.SqlResourceSqlDatabase("db", account_name="a", resource_group_name="g", resource=documentdb.SqlDatabaseResourceArgs(id="db"))
documentdb.list_database_account_keys(account_name="a", resource_group_name="g")
azure.insights.Component("app", resource_group_name="g", kind="web", application_type=azure.insights.ApplicationType.WEB)
network.Zone("zone", resource_group_name="g")
network.NetworkInterface("nic", resource_group_name="g", ip_configurations=[{"private_ip_allocation_method": network.IpAllocationMethod.DYNAMIC}])
