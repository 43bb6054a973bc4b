<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="192" tileheight="224" tilecount="24" columns="8">
 <tileoffset x="-32" y="0"/>
 <image source="props.png" width="1536" height="672"/>
 <tile id="0" type="cottage">
  <properties>
   <property name="beds" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="1" type="cottage">
  <properties>
   <property name="beds" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="2" type="cottage">
  <properties>
   <property name="beds" type="int" value="2"/>
   <property name="thatched" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="inn">
  <properties>
   <property name="beds" type="int" value="9"/>
   <property name="open" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="tower">
  <properties>
   <property name="bells" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5" type="well">
  <properties>
   <property name="depth" type="float" value="12.5"/>
  </properties>
 </tile>
 <tile id="6" type="stall">
  <properties>
   <property name="sells" value="fruit"/>
  </properties>
 </tile>
 <tile id="7" type="bridge">
  <properties>
   <property name="toll" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="8" type="tree">
  <properties>
   <property name="kind" value="oak"/>
  </properties>
 </tile>
 <tile id="9" type="tree">
  <properties>
   <property name="kind" value="cherry"/>
  </properties>
 </tile>
 <tile id="10" type="tree">
  <properties>
   <property name="kind" value="apple"/>
  </properties>
 </tile>
 <tile id="11" type="tree">
  <properties>
   <property name="kind" value="fir"/>
  </properties>
 </tile>
 <tile id="12" type="tree">
  <properties>
   <property name="kind" value="pine"/>
  </properties>
 </tile>
 <tile id="13" type="fence">
  <properties>
   <property name="height" type="float" value="1.2"/>
  </properties>
 </tile>
 <tile id="14" type="haystack">
  <properties>
   <property name="bales" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="15" type="bush">
  <properties>
   <property name="berries" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" type="windmill">
  <properties>
   <property name="grinds" value="wheat"/>
  </properties>
  <animation>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
   <frame tileid="20" duration="140"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="23" duration="140"/>
  </animation>
 </tile>
</tileset>
