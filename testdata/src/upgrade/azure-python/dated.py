from pulumi_azure_native.storage import v20220901  # want "storage/v20220901 is gone"

v20220901.StorageAccount("dated")  # want "storage/v20220901 is gone"
