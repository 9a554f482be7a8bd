import com.pulumi.hcloud.Server
import com.pulumi.hcloud.ServerArgs

const val SMALL = "cx11" // want "update"

fun server(place: String, size: String = "cx21"): Server { // want "update"
    return Server(place, ServerArgs.builder().serverType(size).location(place).build())
}

fun declare(chosen: String?) {
    println("cx11")
    server("fsn1")
    server(size = "cpx11", place = "ash")
    server("hel1", chosen ?: SMALL)
}
