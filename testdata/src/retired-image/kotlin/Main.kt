import com.pulumi.hcloud.Server
import com.pulumi.hcloud.ServerArgs

fun declare() = Server("gone", ServerArgs.builder().image("debian-10").build()) // want "2024-06-30"
