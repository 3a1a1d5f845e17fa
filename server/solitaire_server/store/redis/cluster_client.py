"""redis-py's cluster client, with one gap closed."""

from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.cluster import PRIMARY


class ClusterClient(RedisCluster):
    def get_node(
        self, host: str | None = None, port: int | None = None, node_name: str | None = None
    ) -> ClusterNode | None:
        """redis-py 8.2 knows only the shards that have slots, and fails on an ASK to one that is getting its first."""
        if (node := super().get_node(host, port, node_name)) is None and host and port:
            node = ClusterNode(host, port, PRIMARY, **self.connection_kwargs)
            self.nodes_manager.set_nodes(self.nodes_manager.nodes_cache, {node.name: node})
        return node
