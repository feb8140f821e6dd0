#pragma once

#include "workbench/document/schema.hpp"

namespace novikoff {

struct NamedData {
  Dataset data;
  Schema schema;
};

}  // namespace novikoff

/// The public data sets that ship with the playground. Their rows and credits are in real/.
namespace novikoff::real {

NamedData iris_setosa_versicolor();
NamedData iris_versicolor_virginica();
NamedData iris_in_three_features();
NamedData iris();
NamedData penguins();
NamedData three_penguins();
NamedData wine();

/// This one is too large for every visitor to wait for, so the page supplies its file when it is first wanted.
NamedData breast_cancer();
void supply_breast_cancer(std::string csv);
bool has_breast_cancer();
/// These are its points, as a checksum tells. So a scene that holds them needs no file.
bool is_breast_cancer(const Dataset& data);

}  // namespace novikoff::real
