import com.pulumi.hcloud.ServerArgs

val ignored = ServerArgs.builder().serverType("cx11").build() // pulumi-migrate: ignore[retired-server-type]
val current = ServerArgs.builder().serverType("cx23").build() // pulumi-migrate: ignore[retired-server-type] want "finds nothing"
