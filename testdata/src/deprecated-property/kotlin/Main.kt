import com.pulumi.hcloud.Server
import com.pulumi.hcloud.ServerArgs

fun declare() = Server("literal", ServerArgs.builder().datacenter("fsn1-dc14").build()) // want "safe"
