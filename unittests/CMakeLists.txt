cdna_add_unittest(BackEndTests PackerTest.cpp LINK cdna-amdgpu-headers)
