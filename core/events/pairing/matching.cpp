#include "core/events/pairing/matching.h"

#define LEMON_ONLY_TEMPLATES // So that there is no library to link.
#include <lemon/smart_graph.h>

namespace lemon {

/// LEMON 1.3's ArrayMap calls members of std::allocator that C++20 took away. Its VectorMap does the same job.
template <typename Item, typename Value>
class ArrayMap<ExtendedSmartGraphBase, Item, Value> : public VectorMap<ExtendedSmartGraphBase, Item, Value> {
public:
    using VectorMap<ExtendedSmartGraphBase, Item, Value>::VectorMap;
};

} // namespace lemon

#include <lemon/matching.h>

namespace everzone::events {

std::vector<Link> heaviestMatching(int count, const std::vector<Link>& links)
{
    using Graph = lemon::SmartGraph;
    Graph graph;
    for (int node = 0; node < count; ++node)
        graph.addNode();
    for (const Link& link : links)
        graph.addEdge(Graph::nodeFromId(link.one), Graph::nodeFromId(link.other));
    Graph::EdgeMap<long long> weights(graph);
    int edge = 0;
    for (const Link& link : links)
        weights[Graph::edgeFromId(edge++)] = link.weight;

    lemon::MaxWeightedMatching<Graph, Graph::EdgeMap<long long>> matching(graph, weights);
    matching.run();
    std::vector<Link> chosen;
    edge = 0;
    for (const Link& link : links) {
        if (matching.matching(Graph::edgeFromId(edge++)))
            chosen.push_back(link);
    }
    return chosen;
}

} // namespace everzone::events
