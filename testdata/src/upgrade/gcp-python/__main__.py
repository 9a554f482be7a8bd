import pulumi_gcp as gcp

gcp.projects.Service("api", service="run.googleapis.com")
gcp.projects.Service("chosen", service="dns.googleapis.com", disable_on_destroy=False)
gcp.compute.BackendService("web")
gcp.bigtable.TableIamMember("reader", instance="main", table="events", role="reader", member="allUsers")
gcp.storage.Bucket("logs", location="EU", retention_policy={"retention_period": 86400})
