import pulumi_azuread as azuread

app = azuread.Application("app", display_name="app")
azuread.ServicePrincipal("app", application_id=app.application_id)
azuread.ApplicationPassword("first", application_object_id=app.object_id)
azuread.ApplicationPassword("second", application_object_id=app.id)
