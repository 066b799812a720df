#include "engine/finding.hpp"

#include "faces/pictures/figure.hpp"

namespace zeck::page {
namespace {

Record shading_record(const picture::Shading& shading) {
  return {{"fill", std::string(shading.fill)}, {"ink", std::string(shading.ink)}};
}

// The heading and the key, which stand above a graph that is saved.
std::string caption_svg(const picture::GraphParts& parts) {
  constexpr double kSampleWidth = 30;
  constexpr double kKeyLine = 20;
  picture::Figure figure(parts.title, parts.subtitle);
  picture::Point at{picture::kMargin, picture::kBelowHeading + 4};
  for (const auto& [sample, meaning, shading] : parts.key) {
    const double width = kSampleWidth + 22 + picture::text_width(meaning);
    if (at.x + width > figure.right()) at = {picture::kMargin, at.y + kKeyLine};
    figure.fill(picture::box(at.x, at.y - 7, kSampleWidth, 14), shading.fill);
    figure.text({at.x + kSampleWidth / 2, at.y}, sample, {picture::Anchor::kMiddle, shading.ink});
    figure.text({at.x + kSampleWidth + 6, at.y}, meaning, {.colour = picture::kInk});
    at.x += width;
  }
  return figure.svg(at.y + kKeyLine);
}

}  // namespace

Record graph_record(const picture::GraphParts& parts) {
  const auto key_record = [](const picture::KeyEntry& entry) {
    return Record{{"sample", entry.sample},
                  {"meaning", entry.meaning},
                  {"shading", shading_record(entry.shading)}};
  };
  const auto node_record = [](const auto& numbered) {
    const picture::GraphNode& node = numbered.second;
    return Record{{"id", numbered.first},
                  {"heading", node.heading},
                  {"notes", list_of(node.notes)},
                  {"steps", list_of(node.steps)},
                  {"shading", shading_record(node.shading)}};
  };
  const auto edge_record = [](const picture::GraphEdge& edge) {
    return Record{{"from", edge.from},
                  {"to", edge.to},
                  {"label", edge.label},
                  {"is_marked", edge.line.is_marked},
                  {"is_solid", edge.line.is_solid}};
  };
  return {{"title", parts.title},
          {"caption", caption_svg(parts)},
          {"key", list_of(parts.key, key_record)},
          {"nodes", list_of(parts.nodes, node_record)},
          {"edges", list_of(parts.edges, edge_record)}};
}

}  // namespace zeck::page
